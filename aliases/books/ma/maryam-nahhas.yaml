- id: marid-al-hasna
  name:
    ar: معرض الحسناء في تراجم مشاهير النساء
    en: Ma'rid al-Hasna fi Tarajim Mashahir al-Nisa
    translit: Maʻriḍ al-ḥasnāʼ fī tarājim mashāhīr al-nisāʼ
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/222
      for:
        - name
        - author
  review:
    status: model-labelled
