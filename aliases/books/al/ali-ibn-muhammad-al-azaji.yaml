- id: majma-al-bahrayn-fi-tafsir-al-quran
  name:
    ar: مجمع البحرين في تفسير القرآن
    en: Majma al-Bahrayn fi Tafsir al-Qur'an
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 7/215
      for:
        - name
        - author
    - work: hadiyya
      at: 1/688
      for:
        - name
        - author
    - work: kashf
      at: 2/1599
      for:
        - name
        - author
  review:
    status: model-labelled
