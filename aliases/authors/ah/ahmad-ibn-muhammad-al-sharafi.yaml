id: ahmad-ibn-muhammad-al-sharafi
name:
  ar: أحمد بن محمد الشرفي
  en: Ahmad ibn Muhammad al-Sharafi
  translit: Aḥmad ibn Muḥammad al-Sharafī
born: 975
died: 1055
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - historian
  - theologian
regions:
  - yemen
aliases:
  full:
    - أحمد بن محمد بن صلاح
  laqab:
    - شمس الدين
ids:
  openiti: 1055AhmadSharafi
sources:
  - work: kahhala
    at: 2/112
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1055AhmadSharafi
    for:
      - name
      - died
review:
  status: model-labelled
