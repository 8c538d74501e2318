id: burhan-al-sharia-al-mahbubi
name:
  ar: برهان الشريعة المحبوبي
  en: Burhan al-Shari'a al-Mahbubi
died: about 673
prominence: 2
school: hanafi
regions:
  - central-asia
aliases:
  ism:
    - محمود
ids:
  viaf: "71176167"
sources:
  - work: kahhala
    at: 12/178
    for:
      - name
      - school
    says:
      died: 673
  - work: hadiyya
    at: 2/406
    for:
      - name
      - died
      - school
review:
  status: model-labelled
