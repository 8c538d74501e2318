id: al-fath-ibn-khaqan-al-wazir
name:
  ar: الفتح بن خاقان الوزير
  en: al-Fath ibn Khaqan al-Wazir
  translit: al-Fatḥ ibn Khāqān al-Wazīr
died: 247
prominence: 2
fields:
  - statesman
  - litterateur
regions:
  - iraq
aliases:
  known-as:
    - الفتح بن خاقان
  full:
    - الفتح بن خاقان بن أحمد
sources:
  - work: kahhala
    at: 8/47
    for:
      - name
      - died
  - work: hadiyya
    at: 1/814
    for:
      - name
      - died
review:
  status: model-labelled
