id: munir-al-lahuri
name:
  ar: منير اللاهوري
  en: Munir al-Lahuri
  translit: Munīr al-Lāhūrī
died: 1054
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - south-asia
aliases:
  kunya:
    - أبو البركات
sources:
  - work: fihrist
    at: person_306124845
    for:
      - name
review:
  status: model-labelled
