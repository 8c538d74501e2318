id: ahmad-rushdi-al-qarah-aghaji
name:
  ar: أحمد رشدي القره أغاجي
  en: Ahmad Rushdi al-Qarah Aghaji
  translit: Aḥmad Rushdī al-Qarah Aghājī
died: 1251
prominence: 1
school: hanafi
sources:
  - work: kahhala
    at: 1/222
    for:
      - name
      - died
  - work: hadiyya
    at: 1/186
    for:
      - name
      - died
review:
  status: model-labelled
