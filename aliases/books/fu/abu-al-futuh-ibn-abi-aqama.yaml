- id: ahkam-al-khanatha-abu-al-futuh-ibn-abi-aqama
  name:
    ar: أحكام الخناثى لأبي الفتوح ابن أبي عقامة
    en: Ahkam al-Khanatha li-Abi al-Futuh Ibn Abi Aqama
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/461
      for:
        - author
      says:
        name: كتاب الخناثى وأيضا احكام الخنثى
  review:
    status: model-labelled
