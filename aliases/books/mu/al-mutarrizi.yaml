- id: al-mughrib-fi-tartib-al-murib
  name:
    ar: المغرب في ترتيب المعرب
    en: al-Mughrib fi Tartib al-Mu'rib
    translit: al-Mughrib fī tartīb al-Muʻrib
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 1406
      editor: محمود فاخوري وعبد الحميد مختار
      canonical: true
      reason: The critical edition, printed in Aleppo.
    - shamela: 8459
      publisher: دار الكتاب العربي
  ids:
    openiti: 0610Mutarrizi.MughribFiTartibMucrib
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: kahhala
      at: 13/71
      for:
        - name
        - author
    - work: fihrist
      at: work_1502
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-misbah-fi-al-nahw
  name:
    ar: المصباح في النحو
    en: al-Misbah fi al-Nahw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: kahhala
      at: 13/71
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-li-ma-huwiya-tahta-al-qina
  name:
    ar: الإقناع لما حوي تحت القناع
    en: al-Iqna li-ma Huwiya Tahta al-Qina
    translit: al-Iqnāʻ li-mā ḥuwiya taḥta al-qināʻ
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/139
      for:
        - name
        - author
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: tdv
      at: mutarrizi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-fi-sharh-maqamat-al-hariri
  name:
    ar: الإيضاح في شرح مقامات الحريري
    en: al-Idah fi Sharh Maqamat al-Hariri
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - maqamat-al-hariri
  sources:
    - work: fihrist
      at: work_21225
      for:
        - author
      says:
        name: الاضاح البرهانية في شرح مقامات الحريري
  review:
    status: model-labelled
