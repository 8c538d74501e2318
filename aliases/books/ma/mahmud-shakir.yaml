- id: abatil-wa-asmar
  name:
    ar: أباطيل وأسمار
    en: Abatil wa-Asmar
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: jamharat-maqalat-mahmud-shakir
  name:
    ar: جمهرة مقالات محمود شاكر
    en: Jamharat Maqalat Mahmud Shakir
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 20641
  review:
    status: model-labelled

- id: risala-fi-al-tariq-ila-thaqafatina
  name:
    ar: رسالة في الطريق إلى ثقافتنا
    en: Risala fi al-Tariq ila Thaqafatina
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: al-qaws-al-adhra
  name:
    ar: القوس العذراء
    en: al-Qaws al-Adhra
    translit: al-Qaws al-ʻadhrāʼ
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: mahmud-muhammed-sakir
      for:
        - name
        - author
  review:
    status: model-labelled
