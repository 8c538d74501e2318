- id: tafsir-uyun-kitab-sibawayh
  name:
    ar: تفسير عيون كتاب سيبويه
    en: Tafsir Uyun Kitab Sibawayh
    translit: Tafsīr ʻuyūn Kitāb Sībawayh
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 13/131
      for:
        - name
        - author
  review:
    status: model-labelled
