- names:
    - غريب الحديث
    - Gharib al-Hadith
  type: book
  ask:
    - gharib-al-hadith-abu-ubayd
    - gharib-al-hadith-ibn-qutayba
    - gharib-al-hadith-al-khattabi
    - gharib-al-hadith-al-harbi
    - gharib-al-hadith-ibn-al-jawzi
    - gharib-al-hadith

- names:
    - غريب القرآن
    - Gharib al-Qur'an
  type: book
  ask:
    - gharib-al-quran-ibn-qutayba
    - gharib-al-quran-al-sijistani
    - al-mufradat-fi-gharib-al-quran

- names:
    - نزهة القلوب
  type: book
  ask:
    - gharib-al-quran-al-sijistani
    - nuzhat-al-qulub

- names:
    - الغيبة
    - al-Ghayba
  type: book
  ask:
    - al-ghayba-al-tusi
    - al-ghayba-li-al-numani
    - al-ghiba-abd-al-malik-ibn-qasim

- names:
    - غربال الزمان
    - Ghirbal al-Zaman
  type: book
  ask:
    - ghirbal-al-zaman
    - ghirbal-al-zaman-al-ahdal
