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
      publisher: مكتبة الرشد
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
      publisher: مكتبة الرشد
  ids:
    openiti: 0516IbnCabdWahidDaqqaqIsbahani.MucjamMashaikh
  review:
    status: model-labelled
