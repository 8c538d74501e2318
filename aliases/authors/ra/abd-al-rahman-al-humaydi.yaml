id: abd-al-rahman-al-humaydi
name:
  ar: عبد الرحمن الحميدي
  en: Abd al-Rahman al-Humaydi
  translit: ʻAbd al-Raḥmān al-Ḥumaydī
died: 1005
prominence: 1
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن أحمد بن علي
  laqab:
    - زين الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 5/120
    for:
      - name
      - died
  - work: hadiyya
    at: 1/547
    for:
      - name
      - died
review:
  status: model-labelled
