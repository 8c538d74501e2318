id: najm-al-din-al-ghayti
name:
  ar: نجم الدين الغيطي
  en: Najm al-Din al-Ghayti
  translit: Najm al-Dīn al-Ghayṭī
died: 981 or 984
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن علي
  nisba:
    - السكندري
sources:
  - work: kahhala
    at: 8/293
    for:
      - name
    says:
      died: 984
  - work: hadiyya
    at: 2/252
    for:
      - name
    says:
      died: 981
  - work: fihrist
    at: person_68792474
    for:
      - name
review:
  status: model-labelled
