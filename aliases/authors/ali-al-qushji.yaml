id: ali-al-qushji
name:
  ar: علي القوشجي
  en: Ali al-Qushji
died: 879
prominence: 3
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
review:
  status: model-labelled
