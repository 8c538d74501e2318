id: waqif-al-lahuri
name:
  ar: واقف اللاهوري
  en: Waqif al-Lahuri
  translit: Wāqif al-Lāhūrī
died: about 1190
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  ism:
    - نور العين
sources:
  - work: fihrist
    at: person_304081431
    for:
      - name
review:
  status: model-labelled
