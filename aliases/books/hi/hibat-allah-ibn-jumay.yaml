- id: al-irshad-li-masalih-al-anfus-wa-al-ajsad
  name:
    ar: الإرشاد لمصالح الأنفس والأجساد
    en: al-Irshad li-Masalih al-Anfus wa-l-Ajsad
    translit: al-Irshād li-maṣāliḥ al-anfus wa-al-ajsād
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/68
      for:
        - name
        - author
    - work: hadiyya
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 13/137
      for:
        - name
        - author
    - work: fihrist
      at: work_4373
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasrih-bi-al-maknun
  name:
    ar: التصريح بالمكنون في تنقيح القانون
    en: al-Tasrih bi-l-Maknun fi Tanqih al-Qanun
    translit: al-Taṣrīḥ bi-al-maknūn fī tanqīḥ al-Qānūn
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 13/137
      for:
        - name
        - author
  review:
    status: model-labelled
