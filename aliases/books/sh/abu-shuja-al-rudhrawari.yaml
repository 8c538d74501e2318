- id: dhayl-tajarib-al-umam-li-al-rudhrawari
  name:
    ar: ذيل تجارب الأمم للروذراوري
    en: Dhayl Tajarib al-Umam li-l-Rudhrawari
    translit: Dhayl Tajārib al-umam lil-Rūdhrāwarī
  genres:
    - history
  prominence: 1
  relations:
    continuation-of:
      - tajarib-al-umam
  ids:
    openiti: 0488ZahirDin.DhaylTajaribUmam
  sources:
    - work: openiti
      at: 0488ZahirDin.DhaylTajaribUmam
      for:
        - name
        - author
  review:
    status: model-labelled
