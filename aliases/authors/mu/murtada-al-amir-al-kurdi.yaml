id: murtada-al-amir-al-kurdi
name:
  ar: مرتضى الأمير الكردي
  en: Murtada al-Amir al-Kurdi
died: 1155
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - مرتضى بن مصطفى بن حسن
  nisba:
    - الكردي
    - الدمشقي
sources:
  - work: kahhala
    at: 12/216
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/425
    for:
      - name
      - died
review:
  status: model-labelled
