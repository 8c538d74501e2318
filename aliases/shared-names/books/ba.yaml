- names:
    - البحر المحيط
    - al-Bahr al-Muhit
  type: book
  ask:
    - al-bahr-al-muhit-abu-hayyan
    - al-bahr-al-muhit-al-zarkashi

- names:
    - البحر الزخار
    - al-Bahr al-Zakhkhar
  type: book
  ask:
    - musnad-al-bazzar
    - al-bahr-al-zakhkhar-ibn-al-murtada

- names:
    - الباعث الحثيث
    - al-Ba'ith al-Hathith
  type: book
  ask:
    - al-baith-al-hathith
    - ikhtisar-ulum-al-hadith

- names:
    - البيان
    - al-Bayan
  type: book
  ask:
    - al-bayan-al-imrani
    - al-bayan-wa-al-tabyin
    - al-bayan-wa-al-tahsil
    - al-bayan-fi-tafsir-al-quran-al-khui
    - al-bayan-li-al-shahid-al-awwal

- names:
    - معاني الأخبار
  type: book
  ask:
    - bahr-al-fawaid-al-kalabadhi
    - maani-al-akhbar

- names:
    - بدائع البدائه
  type: book
  ask:
    - badai-al-badaih
    - badai-al-bidaya
