- id: al-tawtia-fi-al-nahw-li-al-shalawbin
  name:
    ar: التوطئة في النحو للشلوبين
    en: al-Tawti'a fi al-Nahw li-l-Shalawbin
    translit: al-Tawṭiʼah fī al-naḥw lil-Shalawbīn
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/508
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/316
      for:
        - author
      says:
        name: التوطئة
  review:
    status: model-labelled

- id: sharh-al-muqaddima-al-jazuliyya-li-al-shalawbin
  name:
    ar: شرح المقدمة الجزولية للشلوبين
    en: Sharh al-Muqaddima al-Jazuliyya li-l-Shalawbin
    translit: Sharḥ al-Muqaddimah al-Jazūlīyah lil-Shalawbīn
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-muqaddima-al-jazuliyya
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/316
      for:
        - name
        - author
    - work: tdv
      at: selevbin
      for:
        - name
        - author
  review:
    status: model-labelled
