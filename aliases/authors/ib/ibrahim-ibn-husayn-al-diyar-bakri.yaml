id: ibrahim-ibn-husayn-al-diyar-bakri
name:
  ar: إبراهيم بن حسين الديار بكري
  en: Ibrahim ibn Husayn al-Diyar Bakri
died: about 1255
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن حسين
sources:
  - work: kahhala
    at: 1/23
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/44
    for:
      - name
      - died
review:
  status: model-labelled
