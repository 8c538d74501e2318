id: mulla-ali-al-qari
name:
  ar: ملا علي القاري
  en: Mulla Ali al-Qari
  translit: Mullā ʻAlī al-Qārī
died: 1014
prominence: 4
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - traditionist
  - jurist
regions:
  - hijaz
teachers:
  - ibn-hajar-al-haytami
  - al-muttaqi-al-hindi
aliases:
  known-as:
    - علي القاري
    - القاري
  full:
    - علي بن سلطان محمد
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - القاري
    - الهروي
    - المكي
    - الحنفي
ids:
  shamela: 421
  openiti: 1014MullaCaliQari
  wikidata: Q2836379
  viaf: "35255422"
  lc: n82091823
  tdv: ali-el-kari
note: Hanafi traditionist and commentator from Herat who settled in Mecca.
sources:
  - work: kahhala
    at: 7/100
    for:
      - died
      - school
  - work: hadiyya
    at: 1/751
    for:
      - died
      - school
  - work: zirikli
    at: الملا علي القاري
    for:
      - name
      - died
  - work: tdv
    at: ali-el-kari
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
