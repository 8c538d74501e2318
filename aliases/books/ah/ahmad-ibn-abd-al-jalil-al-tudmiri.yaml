- id: al-tawtia-fi-al-nahw-li-al-tudmiri
  name:
    ar: التوطئة في النحو للتدميري
    en: al-Tawti'a fi al-Nahw li-l-Tudmiri
    translit: al-Tawṭiʼah fī al-naḥw lil-Tudmīrī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/508
      for:
        - name
        - author
    - work: kahhala
      at: 1/260
      for:
        - name
        - author
  review:
    status: model-labelled
