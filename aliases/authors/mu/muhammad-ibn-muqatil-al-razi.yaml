id: muhammad-ibn-muqatil-al-razi
name:
  ar: محمد بن مقاتل الرازي
  en: Muhammad ibn Muqatil al-Razi
  translit: Muḥammad ibn Muqātil al-Rāzī
died: 3rd century
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - محمد بن مقاتل
sources:
  - work: kahhala
    at: 12/45
    for:
      - name
    says:
      died: 242
  - work: hadiyya
    at: 2/13
    for:
      - name
    says:
      died: 242
review:
  status: model-labelled
