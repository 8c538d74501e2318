- id: majlis-imla-fi-ruyat-allah
  name:
    ar: مجلس إملاء في رؤية الله تعالى
    en: Majlis Imla fi Ru'yat Allah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9594
      editor: الشريف حاتم بن عارف العوني
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1997
  sources:
    - work: shamela
      at: "9594"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-mashayikh-muhammad-ibn-abd-al-wahid-al-daqqaq
  name:
    ar: معجم مشايخ محمد بن عبد الواحد الدقاق
    en: Mu'jam Mashayikh Muhammad ibn Abd al-Wahid al-Daqqaq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9622
      editor: الشريف حاتم بن عارف العوني
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0516IbnCabdWahidDaqqaqIsbahani.MucjamMashaikh
  sources:
    - work: openiti
      at: 0516IbnCabdWahidDaqqaqIsbahani.MucjamMashaikh
      for:
        - author
    - work: shamela
      at: "9622"
      for:
        - name
        - author
  review:
    status: model-labelled
