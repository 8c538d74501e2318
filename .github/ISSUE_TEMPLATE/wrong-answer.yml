name: Report a wrong answer · الإبلاغ عن نتيجة خاطئة
description: A search gave the wrong result, or none · أعطى البحث نتيجة خاطئة أو لم يجد شيئًا
title: "Wrong answer: "
body:
  - type: input
    id: query
    attributes:
      label: Exactly what you typed · ما كتبته بنصّه
    validations:
      required: true
  - type: input
    id: expected
    attributes:
      label: The author, book or genre that you meant · المؤلف أو الكتاب أو الفن الذي قصدته
    validations:
      required: true
  - type: textarea
    id: answer
    attributes:
      label: The answer that you got · النتيجة التي ظهرت
    validations:
      required: true
  - type: input
    id: where
    attributes:
      label: The site, or the version and catalogue · الموقع، أو الإصدار والفهرس
