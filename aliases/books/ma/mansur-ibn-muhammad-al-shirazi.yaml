- id: kifayah-i-mujahidiyyah
  name:
    ar: كفايه مجاهديه
    en: Kifayah-i Mujahidiyyah
    translit: Kifāyah-i Mujāhidīyah
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_1154
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
