id: ibn-al-lubudi-al-salihi
name:
  ar: ابن اللبودي الصالحي
  en: Ibn al-Lubudi al-Salihi
died: 896
prominence: 1
fields:
  - historian
  - traditionist
regions:
  - syria
aliases:
  full:
    - أحمد بن خليل بن أحمد
  nisba:
    - الصالحي
    - الدمشقي
sources:
  - work: hadiyya
    at: 1/143
    for:
      - name
    says:
      died: about 945
review:
  status: model-labelled
