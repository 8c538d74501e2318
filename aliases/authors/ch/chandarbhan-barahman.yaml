id: chandarbhan-barahman
name:
  ar: چندربهان برهمن
  en: Chandarbhan Barahman
  translit: Chandarbhān Barahman
died: about 1072
prominence: 2
fields:
  - poet
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_81402153
    for:
      - name
  - work: fihrist
    at: person_f813
    for:
      - name
review:
  status: model-labelled
