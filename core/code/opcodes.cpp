// The names are those of the instruction set reference in NVIDIA's CUDA Binary Utilities.

#include "core/code/opcodes.h"

#include <map>
#include <sstream>

namespace lab {
namespace {

using Opcodes = std::map<std::string, Opcode, std::less<>>;

template <typename Change>
void forEach(Opcodes& all, const char* names, const Change& change) {
    std::istringstream words(names);
    for (std::string name; words >> name;)
        change(all[name]);
}

Opcodes knownOpcodes() {
    Opcodes all;
    const auto role = [&](Role given, const char* names) {
        forEach(all, names, [&](Opcode& one) { one.role = given; });
    };
    role(Role::Float,
         "FADD FADD2 FADD32I FFMA FFMA2 FFMA32I FMUL FMUL2 FMUL32I FSWZADD FHADD FHFMA HADD2 HADD2_32I "
         "HFMA2 HFMA2_32I HMUL2 HMUL2_32I VIADD");
    role(Role::Multiply, "IMAD IMUL IMUL32I IDP IDP4A");
    role(Role::Integer,
         "BMSK CS2R CS2UR F2FP F2IP FMNMX FMNMX3 FSEL FSET FSETP HMNMX2 HSET2 HSETP2 I2FP I2I I2IP IABS IADD "
         "IADD3 IADD32I IMNMX ISCADD ISCADD32I ISETP LEA LEPC LOP LOP3 LOP32I MOV MOV32I P2R PLOP3 PRMT "
         "PSETP R2P R2UR SEL SGXT SHF SHL SHR VABSDIFF VABSDIFF4 VHMNMX VIADDMNMX VIMNMX VIMNMX3 VOTE VOTEU "
         "ELECT");
    role(Role::Double, "DADD DFMA DMUL DSETP");
    role(Role::Special, "BREV F2F F2I FCHK FLO FRND I2F MUFU POPC");
    role(Role::Constant, "B2R LDC LDCU QSPC S2R S2UR");
    role(Role::Shared, "CREDUX LDS MATCH REDUX SHFL STS");
    role(Role::Load, "LD LDG");
    role(Role::Store, "ST STG");
    role(Role::AsyncCopy, "LDGSTS");
    role(Role::AsyncCommit, "LDGDEPBAR");
    role(Role::AsyncWait, "DEPBAR");
    role(Role::Branch, "BRA");
    role(Role::Call, "CALL");
    role(Role::Return, "RET");
    role(Role::Exit, "BPT EXIT KILL");
    role(Role::Idle,
         "ACQBULK BMOV BREAK BSSY BSYNC ENDCOLLECTIVE ERRBAR CGAERRBAR NOP PMTRIG PREEXIT WARPSYNC YIELD");
    role(Role::Barrier, "ARRIVES BAR FENCE MEMBAR SYNCS UCGABAR_ARV UCGABAR_WAIT");
    role(Role::Atomic, "ATOM ATOMG ATOMS RED REDAS REDG SUATOM SURED");
    role(
        Role::Tensor,
        "BGMMA BMMA DMMA HGMMA HMMA IGMMA IMMA LDSM LDTM MOVM OMMA QGMMA QMMA STSM STTM UTCBAR UTCCP UTCHMMA "
        "UTCIMMA UTCOMMA UTCQMMA WARPGROUP WARPGROUPSET");
    role(Role::Local, "LDL STL");
    role(Role::Texture, "SULD SUST TEX TLD TLD4 TMML TXD TXQ");
    role(Role::BulkCopy, "STAS UBLKCP UBLKPF UBLKRED UTMACCTL UTMACMDFLUSH UTMALDG UTMAPF UTMAREDG UTMASTG");
    role(Role::CacheControl, "CCTL");
    role(Role::Sleep, "NANOSLEEP");
    role(Role::Jump, "BRX BRXU JMP JMX JMXU");

    for (const auto& [sum, names] :
         std::initializer_list<std::pair<Sum, const char*>>{{Sum::Move, "MOV MOV32I R2UR"},
                                                            {Sum::HalfMove, "HFMA2"},
                                                            {Sum::Special, "CS2R CS2UR S2R S2UR"},
                                                            {Sum::Constant, "LDC LDCU"},
                                                            {Sum::Add, "IADD IADD3 IADD32I VIADD"},
                                                            {Sum::MultiplyAdd, "IMAD"},
                                                            {Sum::ShiftAdd, "LEA"},
                                                            {Sum::Shift, "SHF"},
                                                            {Sum::Logic, "LOP3"},
                                                            {Sum::PredicateLogic, "PLOP3"},
                                                            {Sum::Compare, "ISETP"},
                                                            {Sum::Select, "SEL"},
                                                            {Sum::Extreme, "IMNMX VIMNMX VIMNMX3"},
                                                            {Sum::AddExtreme, "VIADDMNMX"},
                                                            {Sum::Absolute, "IABS"},
                                                            {Sum::Permute, "PRMT"},
                                                            {Sum::Extend, "SGXT"},
                                                            {Sum::Mask, "BMSK"},
                                                            {Sum::CountBits, "POPC"},
                                                            {Sum::FindBit, "FLO"},
                                                            {Sum::Reverse, "BREV"},
                                                            {Sum::SavePredicates, "P2R"},
                                                            {Sum::LoadPredicates, "R2P"},
                                                            {Sum::ToFloat, "I2F"},
                                                            {Sum::Reciprocal, "MUFU"},
                                                            {Sum::ToInteger, "F2I"},
                                                            {Sum::Shuffle, "SHFL"},
                                                            {Sum::Vote, "VOTE VOTEU"}})
        forEach(all, names, [given = sum](Opcode& one) { one.sum = given; });
    forEach(all, "DSETP FCHK FSETP HSETP2 ISETP PLOP3 PSETP R2P",
            [](Opcode& one) { one.setsOnlyPredicates = true; });

    // Most arithmetic has a uniform twin, with a U before its name.
    for (auto [name, opcode] : Opcodes(all)) {
        if (opcode.role >= Role::Float && opcode.role <= Role::Constant) {
            opcode.role = Role::Uniform;
            all.emplace("U" + name, opcode);
        }
    }
    return all;
}

} // namespace

Opcode opcodeNamed(std::string_view name) {
    static const Opcodes all = knownOpcodes();
    const auto found = all.find(name);
    return found == all.end() ? Opcode() : found->second;
}

} // namespace lab
