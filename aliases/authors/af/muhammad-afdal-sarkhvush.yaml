id: muhammad-afdal-sarkhvush
name:
  ar: محمد أفضل سرخوش
  en: Muhammad Afdal Sarkhvush
  translit: Muḥammad Afḍal Sarkhvush
died: 1126
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  nisba:
    - الدهلوي
sources:
  - work: hadiyya
    at: 2/312
    for:
      - name
      - died
  - work: fihrist
    at: person_90468934
    for:
      - name
review:
  status: model-labelled
