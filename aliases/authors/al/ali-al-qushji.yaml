id: ali-al-qushji
name:
  ar: علي القوشجي
  en: Ali al-Qushji
  translit: ʻAlī al-Qūshjī
died: 879
prominence: 3
school: hanafi
tradition: sunni
fields:
  - astronomer
  - mathematician
  - theologian
regions:
  - central-asia
  - anatolia
aliases:
  known-as:
    - القوشجي
  full:
    - علي بن محمد
  laqab:
    - علاء الدين
  nisba:
    - القوشجي
    - السمرقندي
  regional:
    - Ali Kuşçu
ids:
  openiti: 0879CalaDinQushji
  viaf: "90047204"
sources:
  - work: kahhala
    at: 7/227
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/736
    for:
      - name
      - died
      - school
review:
  status: model-labelled
