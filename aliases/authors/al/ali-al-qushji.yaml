id: ali-al-qushji
name:
  ar: علي القوشجي
  en: Ali al-Qushji
  translit: ʻAlī al-Qūshjī
died: 879
prominence: 3
school: hanafi
tradition: sunni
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
review:
  status: model-labelled
