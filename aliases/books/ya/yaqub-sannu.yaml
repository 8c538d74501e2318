- id: husn-al-ishara
  name:
    ar: حسن الإشارة في مسامرات أبي نظارة
    en: Husn al-Ishara fi Musamarat Abi Nazzara
    translit: Ḥusn al-ishārah fī musāmarāt Abī Naẓẓārah
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/248
      for:
        - name
        - author
  review:
    status: model-labelled
