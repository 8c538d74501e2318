- id: tarikh-i-dilgusha-yi-shamshir-khani
  name:
    ar: تاريخ دلگشاي شمشيرخاني
    en: Tarikh-i Dilgusha-yi Shamshir Khani
    translit: Tārīkh-i dilgushā-yi Shamshīr Khānī
  language: fa
  genres:
    - literature
  prominence: 1
  sources:
    - work: fihrist
      at: work_1612
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
