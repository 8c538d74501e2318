- id: lughatnama-yi-dihkhuda
  name:
    ar: لغت نامه دهخدا
    en: Lughatnama-yi Dihkhuda
  language: fa
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled

- id: amthal-va-hikam-li-ali-akbar-dihkhuda
  name:
    ar: أمثال وحكم لعلي أكبر دهخدا
    en: Amthal va Hikam li-Ali Akbar Dihkhuda
    translit: Amthāl va ḥikam li-ʻAlī Akbar Dihkhudā
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: dihhuda
      for:
        - name
        - author
  review:
    status: model-labelled
