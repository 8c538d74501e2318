id: zahir-al-riwaya
name:
  ar: كتب ظاهر الرواية
  en: The Zahir al-Riwaya Books
  translit: Kutub Zahir al-Riwaya
prominence: 3
members:
  books:
    - al-asl
    - al-jami-al-saghir-al-shaybani
    - al-jami-al-kabir-al-shaybani
    - al-siyar-al-saghir
    - al-siyar-al-kabir
    - al-ziyadat-al-shaybani
aliases:
  known-as:
    - Zâhirü'r-rivâye
    - Захир ар-ривая
note: The six books of al-Shaybani on which Hanafi doctrine rests.
review:
  status: model-labelled
