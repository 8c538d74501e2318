id: aziz-mahmud-hudai
name:
  ar: عزيز محمود هدائي
  en: Aziz Mahmud Huda'i
  translit: ʻAzīz Maḥmūd Hudāʼī
died: 1038
prominence: 2
school: hanafi
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  full:
    - محمود بن فضل الله بن محمود
  nisba:
    - الأسكداري
  regional:
    - Aziz Mahmud Hüdâyî
ids:
  tdv: aziz-mahmud-hudayi
sources:
  - work: kahhala
    at: 12/189
    for:
      - name
      - died
  - work: hadiyya
    at: 2/415
    for:
      - name
      - died
  - work: tdv
    at: aziz-mahmud-hudayi
    for:
      - name
      - died
  - work: fihrist
    at: person_140016457
    for:
      - name
review:
  status: model-labelled
