id: ahmad-al-ghazzi-al-amiri
name:
  ar: أحمد الغزي العامري
  en: Ahmad al-Ghazzi al-Amiri
died: 1143
prominence: 1
aliases:
  full:
    - أحمد بن عبد الكريم بن سعودي
ids:
  shamela: 1674
  openiti: 1143IbnCabdKarimGhazziCamiri
sources:
  - work: kahhala
    at: 1/280
    for:
      - name
      - died
  - work: hadiyya
    at: 1/171
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
