id: muhammad-ibn-mahmud-al-zawzani
name:
  ar: محمد بن محمود الزوزني
  en: Muhammad ibn Mahmud al-Zawzani
  translit: Muḥammad ibn Maḥmūd al-Zawzanī
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - محمد بن محمود بن محمد
  nisba:
    - السديدي
sources:
  - work: kahhala
    at: 12/6
    for:
      - name
    says:
      died: alive in 699
  - work: hadiyya
    at: 2/140
    for:
      - name
    says:
      died: about 699
review:
  status: model-labelled
