id: afdal-al-din-al-kirmani
name:
  ar: أفضل الدين الكرماني
  en: Afdal al-Din al-Kirmani
  translit: Afḍal al-Dīn al-Kirmānī
died: after 584
prominence: 2
fields:
  - historian
regions:
  - iran
aliases:
  full:
    - أحمد بن حامد
sources:
  - work: fihrist
    at: person_45614016
    for:
      - name
review:
  status: model-labelled
