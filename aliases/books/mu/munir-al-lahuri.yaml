- id: nawbavah-li-munir-al-lahuri
  name:
    ar: نوباوه لمنير اللاهوري
    en: Nawbavah li-Munir al-Lahuri
    translit: Nawbāvah li-Munīr al-Lāhūrī
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_7001
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
