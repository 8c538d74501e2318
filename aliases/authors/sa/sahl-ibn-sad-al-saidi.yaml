id: sahl-ibn-sad-al-saidi
name:
  ar: سهل بن سعد الساعدي
  en: Sahl ibn Sa'd al-Sa'idi
  translit: Sahl ibn Saʻd al-Sāʻidī
died: 88 or 91
prominence: 3
regions:
  - hijaz
aliases:
  known-as:
    - سهل بن سعد
  full:
    - سهل بن سعد بن مالك
sources:
  - work: taqrib
    at: "2658"
    for:
      - name
      - aliases
review:
  status: model-labelled
