id: muhammad-ibn-abd-al-rashid-al-kirmani
name:
  ar: محمد بن عبد الرشيد الكرماني
  en: Muhammad ibn Abd al-Rashid al-Kirmani
  translit: Muḥammad ibn ʻAbd al-Rashīd al-Kirmānī
died: about 565
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - محمد بن عبد الرشيد بن نصر
  kunya:
    - أبو بكر
  laqab:
    - ركن الدين
sources:
  - work: kahhala
    at: 10/166
    for:
      - name
    says:
      died: 565
  - work: hadiyya
    at: 2/95
    for:
      - name
      - died
review:
  status: model-labelled
