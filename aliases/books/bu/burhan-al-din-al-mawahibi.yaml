- id: nafahat-al-safa
  name:
    ar: نفحات الصفا بالسول لشرح أصول مقدمات الوصول
    en: Nafahat al-Safa bi-l-Sul li-Sharh Usul Muqaddimat al-Wusul
    translit: Nafaḥāt al-ṣafā bi-al-sūl li-sharḥ Uṣūl muqaddimāt al-wuṣūl
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/24
      for:
        - name
        - author
    - work: fihrist
      at: work_271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafrid-bi-dawabit-qawaid-al-tawhid
  name:
    ar: التفريد بضوابط قواعد التوحيد
    en: al-Tafrid bi-Dawabit Qawa'id al-Tawhid
    translit: al-Tafrīd bi-ḍawābiṭ qawāʻid al-tawḥīd
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 1/426
      for:
        - name
        - author
    - work: hadiyya
      at: 1/24
      for:
        - name
        - author
  review:
    status: model-labelled
