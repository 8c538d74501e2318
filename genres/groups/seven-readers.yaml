id: seven-readers
name:
  ar: القراء السبعة
  en: The Seven Readers
  translit: al-Qurra al-Sab'a
prominence: 3
members:
  authors:
    - nafi-al-madani
    - ibn-kathir-al-makki
    - abu-amr-ibn-al-ala
    - ibn-amir-al-shami
    - asim-ibn-abi-al-najud
    - hamza-al-zayyat
    - al-kisai
aliases:
  known-as:
    - The seven reciters
    - Kurrâ-i Seb'a
    - Yedi kıraat imamı
    - Tujuh Imam Qiraat
    - Les sept lecteurs
    - Die sieben Leser
    - Семь чтецов
note: The readers of the Quran whom Ibn Mujahid chose.
review:
  status: model-labelled
