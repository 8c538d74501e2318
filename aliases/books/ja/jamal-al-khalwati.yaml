- id: tafsir-al-fatiha-wa-al-duha
  name:
    ar: تفسير الفاتحة والضحى
    en: Tafsir al-Fatiha wa-l-Duha
    translit: Tafsīr al-Fātiḥah wa-al-Ḍuḥá
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: cemal-i-halveti
      for:
        - name
        - author
  review:
    status: model-labelled
