"""The positions of Hyperburg's own lessons. The learner moves first, and is to move in each.

The start tile has a road along x, a city on top, and a river from below to +z. The camera usually
looks from +x, +y and +z, so each cell to be filled lies on that side.
"""

from hyperburg.play.lessons.course import LessonSetting

START = LessonSetting("", "RRPPPP/R")
ROAD = LessonSetting("RRPPPP/R 1,0,0 +x; RPPPPP/C -1,0,0", "VPVRPP/C", continues=START)
RIVER = LessonSetting("PPVPPP/S 0,-1,0; PPPPVV/V 0,0,1", "PPPPPV/S")
CITY = LessonSetting("CPPCPP/P 0,1,0 -y; CCPPPP/C 1,1,0", "PCPPPP/P")
SEA = LessonSetting("SPPPPV/S 0,0,1 +x; SSPCPP/S 1,0,1", "PSPCPP/P", swing=-1.1)
MONASTERY = LessonSetting(
    "PRPPPP/M 1,0,0 center; PPPPPP/P 1,-1,0; RPPPPR/P 1,0,-1; VPPPPV/P 2,0,0;"
    " PPRPPR/P 1,1,0; RPPPPP/C -1,0,0",
    "PPPVVP/P",
)
TIE = LessonSetting("RRCPPP/R 1,0,0 +y; CPPCPP/P 0,1,0 -y", "PCPCPP/P")
MAJORITY = LessonSetting(
    "RRCPPP/R 1,0,0 +y; RRPPPP/R 2,0,0; PCPPPP/P 2,1,0 -x; CPPCPP/P 0,1,0 -y", "CCPCPP/P"
)

BLOCKING = LessonSetting(
    "PRPVVP/C 1,0,0; RPPVPV/C 0,0,1 +x; PPPPPP/P 2,0,0; PRPPPP/C 2,0,1 -x;"
    " PPPPPP/P 0,0,2; RPPPPP/C -1,0,0",
    "PPVPPP/S",
)
INVADING = LessonSetting("RPPPPP/C -1,0,0; CPPCPP/P 0,1,0 -y", "RRCPPP/R")
INVADED = LessonSetting(
    f"{INVADING.script}; RRCPPP/R 1,0,0 +y; PPVPPP/S 0,-1,0", "PCPCPP/P", continues=INVADING
)

_LATE = """
PRRPPP/P 1,0,0 -x; PPVPSV/P 0,-1,0 +y; PPPCPP/P 0,1,0 -y; PPSPSP/P -1,-1,0; PPVPPC/S 0,0,-1 -z;
RVPVPP/C 0,1,-1 -x; PSPSCR/C 0,0,-2 -x; VPCRRP/S -1,1,-1 +y; PPPRCP/C 1,1,0 +z;
VPVCPR/C -1,2,-1 -z; VCSPVC/P 0,-1,-2 -x; CCPSRP/C -1,2,-2 +x; PPSPPP/P -1,1,-2 +y;
PPPVPP/S -1,3,-1 -y; PPRPPR/M 0,1,-2 center; CPPPPS/P -2,2,-2 -z; RPPSCS/C -1,0,0 +z;
PSPSRP/C 0,0,-3 +z; SVPPRV/C -1,0,-2; PVRPRP/S 0,2,-1; RVPPRP/S 0,1,-3 +x; PSVPPV/P 0,0,1;
PPPPPP/P 1,1,-2; PPPRSP/C -2,2,-3 -y; PPPPPC/P 1,1,1; RPRVVR/C -2,1,-3 -z; PPPVPV/P -2,1,-2 -y;
PPPPPP/P -1,-1,-1; RPVPPR/S -2,0,-3; PPPVPP/S 0,1,1; PRPPPP/C 1,1,-1 -x; PPSPPS/P -1,-1,1;
CVPCPP/S -1,-1,-2; PPRPSR/P -1,0,-1 +y; PRCPPP/C 1,1,-3 +y; PPVPVR/C -1,1,0; PRPCVR/S 1,2,-3;
CCVPPS/S -1,-1,-3 -z; CSPCVV/V -2,-1,-3 +x; CPPCSC/P -1,-1,-4 +x; SVRSVP/C -3,-1,-3 +x;
PCPPVP/S -1,-2,-3 -x; VVVVVP/S -2,0,-2; VPPPSV/P 1,2,-2 +x; PVSVVV/S -3,-2,-3;
PVPCSP/S 2,2,-2 +z; CPCPPR/C 2,1,-2 +x; VRRSPS/S -3,0,-2 +x; VPPPPS/S 1,2,-1 -z;
PVCVPS/P 2,2,-1 +y; RRVPVP/R 0,2,-3 +x; PRSCPR/P 2,3,-1; PPSPRS/C 2,1,-3 +z; CPPSSP/P 3,2,-2 +x;
VPVPSP/P 2,1,-1 +x; VRPPPR/S -1,1,-3 +x; PSPVRV/C 1,2,-4; PVPPRV/M -2,1,-4 center;
PVPPPP/S 3,1,-1; PPRPRP/P -1,1,-4 +y;
RPVPPV/C -1,2,-3; PPPPRR/R -2,0,-4;
"""
_TWENTY_MOVES = """
PRRPVV/S 1,0,0 -x; VPPCVR/C 0,1,0 -y; PPPPCC/P 2,0,0 +z; VRCPCV/C 2,0,-1 +y;
CRSPPC/C 2,0,1 +y; PPPPSP/P 3,0,0; PPPPPP/P 2,1,0; SPVSRV/C 0,0,1 +y;
PCPPPS/P 3,0,1 -z; RSPRSV/S 1,0,1 -x; RVPSCR/S -1,0,0 -y; PPRRPR/C 1,-1,1 +y;
PSSPSC/P -1,0,1 -z; PPPPPS/P -1,0,2 -z; RPVRVR/C 0,0,2 -z; PRVPRP/S 0,-1,0 -x;
PVPRVC/C 1,1,0 -x; PRRPPS/P 1,0,2 -x; VVPVVP/S -2,0,0 +x; SPPPPV/S -2,0,1 -z;
"""

LARGE = LessonSetting(_LATE, "CPPPPS/P", 80)
LAST_MOVE = LessonSetting(_TWENTY_MOVES, "VPPRRP/S", 21)
