id: riyadi-al-samarqandi
name:
  ar: رياضي السمرقندي
  en: Riyadi al-Samarqandi
  translit: Riyāḍī al-Samarqandī
died: about 884
prominence: 1
fields:
  - poet
sources:
  - work: fihrist
    at: person_46517046
    for:
      - name
review:
  status: model-labelled
