- id: al-shuhub-al-lamia
  name:
    ar: الشهب اللامعة في السياسة النافعة
    en: al-Shuhub al-Lami'a fi al-Siyasa al-Nafi'a
    translit: al-Shuhub al-lāmiʻah fī al-siyāsah al-nāfiʻah
  genres:
    - governance
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ridvan-ebul-kasim
      for:
        - name
        - author
    - work: fihrist
      at: work_82
      for:
        - name
        - author
  review:
    status: model-labelled
