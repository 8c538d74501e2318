id: alam-al-huda-al-kashani
name:
  ar: علم الهدى الكاشاني
  en: Alam al-Huda al-Kashani
died: 1115
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - محمد بن محمد محسن بن مرتضى
  nisba:
    - الكاشاني
sources:
  - work: kahhala
    at: 11/264
    for:
      - name
    says:
      died: alive in 1073
  - work: hadiyya
    at: 2/289
    for:
      - name
review:
  status: model-labelled
