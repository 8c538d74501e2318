id: muhammad-ibn-abd-al-karim-al-naib
name:
  ar: محمد بن عبد الكريم النائب
  en: Muhammad ibn Abd al-Karim al-Na'ib
  translit: Muḥammad ibn ʻAbd al-Karīm al-Nāʼib
died: 1232
prominence: 1
aliases:
  full:
    - محمد بن عبد الكريم بن أحمد بن عبد الرحمن
  nisba:
    - الأوسي
    - الأنصاري
    - الطرابلسي
sources:
  - work: kahhala
    at: 10/187
    for:
      - name
      - died
  - work: hadiyya
    at: 2/359
    for:
      - name
review:
  status: model-labelled
